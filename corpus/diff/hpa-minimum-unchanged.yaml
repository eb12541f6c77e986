apiVersion: podfit/v1
kind: Case
about: A minimum that was unmet before is no part of the change.
args: [diff, -f, ../everyday/_types.yaml, -f, ../what-if/_cluster.yaml, --base, _hpa-40.yaml, --head, _hpa-40.yaml, --fail-on-unpriced]
expect: {unpriced: []}
