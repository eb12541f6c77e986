apiVersion: podfit/v1
kind: Case
about: A limit is below the smallest type.
args: [lint, --literal, -f, ../rules/_types.yaml]
status: 1
expect:
  findings: [{code: LimitsCannotBeFilled, object: NodePool/default}]
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
spec: {limits: {memory: 1Gi}, template: {spec: {requirements: []}}}
