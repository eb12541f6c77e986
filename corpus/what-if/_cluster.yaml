# Two nodes, in zones a and b, each nearly filled by one pod of web.
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
spec:
  template: {spec: {}}
---
apiVersion: v1
kind: Node
metadata:
  name: node-a
  labels:
    node.kubernetes.io/instance-type: small
    topology.kubernetes.io/zone: a
    karpenter.sh/nodepool: default
spec: {providerID: node-a}
status:
  capacity: {cpu: 2, memory: 8Gi, pods: 20}
  conditions: [{type: Ready, status: "True"}]
---
apiVersion: v1
kind: Node
metadata:
  name: node-b
  labels:
    node.kubernetes.io/instance-type: small
    topology.kubernetes.io/zone: b
    karpenter.sh/nodepool: default
spec: {providerID: node-b}
status:
  capacity: {cpu: 2, memory: 8Gi, pods: 20}
  conditions: [{type: Ready, status: "True"}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web, uid: web}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: main, resources: {requests: {cpu: 1500m}}}]
---
apiVersion: v1
kind: Pod
metadata:
  name: web-old
  uid: web-old
  creationTimestamp: "2026-07-01T00:00:00Z"
  labels: {app: web}
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, controller: true}]
spec:
  nodeName: node-a
  containers: [{name: main, resources: {requests: {cpu: 1500m}}}]
status: {phase: Running}
---
apiVersion: v1
kind: Pod
metadata:
  name: web-new
  uid: web-new
  creationTimestamp: "2026-07-02T00:00:00Z"
  labels: {app: web}
  ownerReferences: [{apiVersion: apps/v1, kind: Deployment, name: web, controller: true}]
spec:
  nodeName: node-b
  containers: [{name: main, resources: {requests: {cpu: 1500m}}}]
status: {phase: Running}
