apiVersion: podfit/v1
kind: Case
about: At equal weight the greater name goes first, and it allows all that the other does.
args: [lint, --literal, -f, ../rules/_types.yaml]
status: 1
expect:
  findings: [{code: PoolNeverWins, object: NodePool/cheap}]
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: cheap}
spec: {template: {spec: {requirements: [{key: node.kubernetes.io/instance-type, operator: In, values: [small]}]}}}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: general}
spec: {template: {spec: {requirements: []}}}
