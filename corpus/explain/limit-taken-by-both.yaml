apiVersion: podfit/v1
kind: Case
about: Existing and planned nodes are told apart.
args: [explain, --literal, -f, ../everyday/_types.yaml]
status: 1
expect:
  causes:
  - message: "NodePool/default: limits.cpu is 10, of which its existing nodes take 2 and the plan's new nodes take 8; the smallest type that would do, large, takes 8 more"
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
spec:
  limits: {cpu: 10}
  template:
    spec:
      requirements: []
---
apiVersion: v1
kind: Node
metadata:
  name: node-a
  labels: {node.kubernetes.io/instance-type: small, karpenter.sh/nodepool: default}
spec: {providerID: node-a}
status: {capacity: {cpu: 2, memory: 8Gi, pods: 20}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: main, resources: {requests: {cpu: 5}}}]
