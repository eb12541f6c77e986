apiVersion: podfit/v1
kind: Case
about: >-
  Searches pass over cordoned nodes even for a pod that tolerates them, while a cordoned newest node is tried as
  written.
rules: [E15, K5]
args: [estimate, --literal]
status: 1
expect:
  existingNodes: []
  nodeGroups:
  - nodes: [{name: workers-e-0, pods: [default/big-0]}, {name: workers-e-1, pods: [default/big-1, default/little]}]
    unscheduled: [{pod: default/strict, reason: TemplateRejects}]
---
apiVersion: podfit/v1
kind: NodeGroup
metadata: {name: workers}
spec: {template: {spec: {unschedulable: true}, status: {capacity: {cpu: "1", memory: 8Gi, pods: 110}}}}
---
apiVersion: v1
kind: Node
metadata: {name: old, labels: {kubernetes.io/hostname: old}}
spec: {unschedulable: true}
status: {capacity: {cpu: 1, memory: 8Gi, pods: 10}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: big}
spec:
  replicas: 2
  selector: {matchLabels: {app: big}}
  template:
    metadata: {labels: {app: big}}
    spec:
      containers: [{name: app, resources: {requests: {cpu: 600m}}}]
      tolerations: [{key: node.kubernetes.io/unschedulable, operator: Exists}]
---
apiVersion: v1
kind: Pod
metadata: {name: little}
spec:
  containers: [{name: app, resources: {requests: {cpu: 100m}}}]
  tolerations: [{key: node.kubernetes.io/unschedulable, operator: Exists}]
---
apiVersion: v1
kind: Pod
metadata: {name: strict}
spec: {containers: [{name: app, resources: {requests: {cpu: 100m}}}]}
