apiVersion: podfit/v1
kind: Case
about: A dump from another region plans in its nodes' zones.
rules: [U7]
args: [plan]
expect:
  newNodes:
  - launch: {zone: eu-west-1b}
  - launch: {zone: eu-west-1c}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
spec:
  template:
    spec:
      requirements:
      - {key: karpenter.sh/capacity-type, operator: In, values: [on-demand]}
---
apiVersion: v1
kind: Node
metadata:
  name: n1
  labels:
    node.kubernetes.io/instance-type: m5.large
    topology.kubernetes.io/zone: eu-west-1b
status:
  capacity: {cpu: 2, memory: 7Gi, pods: 29}
  conditions: [{type: Ready, status: "True"}]
---
apiVersion: v1
kind: Node
metadata:
  name: n2
  labels:
    node.kubernetes.io/instance-type: m5.large
    topology.kubernetes.io/zone: eu-west-1c
status:
  capacity: {cpu: 2, memory: 7Gi, pods: 29}
  conditions: [{type: Ready, status: "True"}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 4
  template:
    metadata: {labels: {app: web}}
    spec:
      topologySpreadConstraints:
      - {maxSkew: 1, topologyKey: topology.kubernetes.io/zone, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}}
      containers: [{name: main, resources: {requests: {cpu: 3}}}]
