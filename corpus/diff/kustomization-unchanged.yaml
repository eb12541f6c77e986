apiVersion: podfit/v1
kind: Case
about: A kustomization that stays the same passes.
args: [diff, -f, ../everyday/_types.yaml, --base, _overlay, --head, _overlay, --fail-on-unpriced]
expect: {unpriced: []}
