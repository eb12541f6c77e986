apiVersion: podfit/v1
kind: Case
about: The guard objects to the limit of 2,000 CPUs that once made Karpenter's benchmark give up early.
args: [lint, --fixture, --literal, -f, _types.yaml, -f, _loners.yaml]
status: 1
expect: {findings: [{code: LimitsBind, object: NodePool/default}, {code: PodsLeftOver}]}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
spec: {limits: {cpu: 2000}}
