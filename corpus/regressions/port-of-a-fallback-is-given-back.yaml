apiVersion: podfit/v1
kind: Case
about: A host port that one group's estimate takes on an existing node is free again for the next group's.
rules: [E13]
args: [estimate, --literal]
expect:
  nodeGroups:
  - {name: a, nodeCount: 2, addedNodes: 1, scheduled: 3}
  - {name: b, nodeCount: 2, addedNodes: 1, scheduled: 3}
---
apiVersion: podfit/v1
kind: NodeGroup
metadata: {name: a}
spec: {template: {status: {capacity: {cpu: "4", memory: 1Gi, pods: 110}}}}
---
apiVersion: podfit/v1
kind: NodeGroup
metadata: {name: b}
spec: {template: {status: {capacity: {cpu: "4", memory: 1Gi, pods: 110}}}}
---
apiVersion: v1
kind: Node
metadata: {name: old, labels: {kubernetes.io/hostname: old}}
status:
  allocatable: {cpu: "1", memory: 1Gi, pods: 110}
  conditions: [{type: Ready, status: "True"}]
---
apiVersion: v1
kind: Pod
metadata: {name: resident, labels: {app: web}}
spec: {nodeName: old, containers: [{name: app}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: large}
spec:
  replicas: 2
  selector: {matchLabels: {size: large}}
  template:
    metadata: {labels: {app: web, size: large}}
    spec:
      containers: [{name: app, resources: {requests: {cpu: 1500m}}}]
---
apiVersion: v1
kind: Pod
metadata: {name: small, labels: {app: web}}
spec:
  containers: [{name: app, ports: [{containerPort: 80, hostPort: 80}], resources: {requests: {cpu: "1"}}}]
  topologySpreadConstraints:
  - {maxSkew: 1, minDomains: 2, topologyKey: kubernetes.io/hostname, whenUnsatisfiable: DoNotSchedule, labelSelector: {matchLabels: {app: web}}}
