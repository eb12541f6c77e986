apiVersion: podfit/v1
kind: Case
about: The guard passes the same fixture under a limit that does not bind.
args: [lint, --fixture, --literal, -f, _types.yaml, -f, _loners.yaml]
expect: {findings: []}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
spec: {limits: {cpu: 10M}}
