apiVersion: podfit/v1
kind: Case
about: The total has the existing nodes that stay, at their prices.
rules: [U12]
args: [plan, --drain, going]
expect: {summary: {hourlyCost: 0, totalHourlyCost: 0.096}}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
spec:
  template:
    spec:
      requirements:
      - {key: node.kubernetes.io/instance-type, operator: In, values: [m5.large]}
      - {key: karpenter.sh/capacity-type, operator: In, values: [on-demand]}
---
apiVersion: v1
kind: Node
metadata:
  name: kept
  labels:
    node.kubernetes.io/instance-type: m5.large
    topology.kubernetes.io/zone: us-east-1a
status:
  capacity: {cpu: 2, memory: 7Gi, pods: 29}
  conditions: [{type: Ready, status: "True"}]
---
apiVersion: v1
kind: Node
metadata:
  name: going
  labels:
    node.kubernetes.io/instance-type: m5.large
    topology.kubernetes.io/zone: us-east-1a
status:
  capacity: {cpu: 2, memory: 7Gi, pods: 29}
  conditions: [{type: Ready, status: "True"}]
---
apiVersion: v1
kind: Node
metadata:
  name: odd
  labels:
    node.kubernetes.io/instance-type: z9.huge
status:
  capacity: {cpu: 2, memory: 7Gi, pods: 29}
  conditions: [{type: Ready, status: "True"}]
