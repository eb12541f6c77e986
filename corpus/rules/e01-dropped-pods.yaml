apiVersion: podfit/v1
kind: Case
about: >-
  Finished and expendable pods hold no room, a nominated pod does, and a terminating or gated pod does not wait.
rules: [E1]
args: [estimate, --literal, -f, _group.yaml]
expect:
  existingNodes: [{name: old, pods: [default/web-0]}]
  nodeGroups: [{nodes: [{name: workers-e-0, pods: [default/web-1]}], unscheduled: []}]
---
apiVersion: v1
kind: Node
metadata: {name: old, labels: {kubernetes.io/hostname: old}}
status: {capacity: {cpu: 2, memory: 8Gi, pods: 10}}
---
apiVersion: v1
kind: Pod
metadata: {name: done}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}], nodeName: old}
status: {phase: Succeeded}
---
apiVersion: v1
kind: Pod
metadata: {name: expendable}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}], priority: -11, nodeName: old}
---
apiVersion: v1
kind: Pod
metadata: {name: nominated}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}
status: {nominatedNodeName: old}
---
apiVersion: v1
kind: Pod
metadata: {name: leaving, deletionTimestamp: "2026-01-01T00:00:00Z"}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: gated}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}], schedulingGates: [{name: quota}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 2
  selector: {matchLabels: {app: web}}
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}}
