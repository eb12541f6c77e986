apiVersion: podfit/v1
kind: Case
about: A changed kustomization is not rendered, so it cannot be priced.
args: [diff, -f, ../everyday/_types.yaml, --base, _overlay, --head, _overlay-scaled, --fail-on-unpriced]
status: 1
expect: {unpriced: [{object: File/kustomization.yaml}]}
