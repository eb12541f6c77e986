apiVersion: podfit/v1
kind: Case
about: >-
  A node holds no more pods than it allows, and overcommitted memory does not matter to a pod that asks for none.
rules: [K10]
args: [estimate, --literal]
expect:
  existingNodes: [{name: old, pods: [default/cpu-only]}]
  nodeGroups:
  - nodes: [{name: workers-e-0, pods: [default/web-0, default/web-1]}, {name: workers-e-1, pods: [default/web-2]}]
    unscheduled: []
---
apiVersion: podfit/v1
kind: NodeGroup
metadata: {name: workers}
spec: {template: {status: {capacity: {cpu: "1", memory: 8Gi, pods: 2}}}}
---
apiVersion: v1
kind: Node
metadata: {name: old, labels: {kubernetes.io/hostname: old}}
status: {capacity: {cpu: 1, memory: 8Gi, pods: 10}}
---
apiVersion: v1
kind: Pod
metadata: {name: hog}
spec: {containers: [{name: app, resources: {requests: {memory: 9Gi}}}], nodeName: old}
---
apiVersion: v1
kind: Pod
metadata: {name: cpu-only}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 3
  selector: {matchLabels: {app: web}}
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, resources: {requests: {cpu: 100m}}}]}}
