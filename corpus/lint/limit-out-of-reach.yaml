apiVersion: podfit/v1
kind: Case
about: At 2Gi a CPU, the memory limit stops the pool at a tenth of its CPU limit.
args: [lint, --literal, -f, ../rules/_types.yaml]
status: 1
expect:
  findings: [{code: LimitsCannotBeFilled, object: NodePool/default}]
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
spec: {limits: {cpu: 500, memory: 100Gi}, template: {spec: {requirements: []}}}
