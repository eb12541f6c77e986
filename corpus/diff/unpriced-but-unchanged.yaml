apiVersion: podfit/v1
kind: Case
about: An operator's resource that did not change is not listed.
rules: [U5]
args: [diff, -f, ../everyday/_types.yaml, --base, _kafka.yaml, --head, _kafka.yaml, --fail-on-unpriced]
expect: {unpriced: []}
