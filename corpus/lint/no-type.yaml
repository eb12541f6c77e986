apiVersion: podfit/v1
kind: Case
about: One pool names a type that does not exist, and Karpenter would refuse another.
args: [lint, --literal, -f, ../rules/_types.yaml]
status: 1
expect:
  findings: [{code: PoolUnusable, object: NodePool/invalid}, {code: PoolMatchesNoType, object: NodePool/typo}]
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: typo}
spec: {template: {spec: {requirements: [{key: node.kubernetes.io/instance-type, operator: In, values: [lrage]}]}}}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: invalid}
spec: {template: {metadata: {labels: {karpenter.sh/team: red}}, spec: {requirements: []}}}
