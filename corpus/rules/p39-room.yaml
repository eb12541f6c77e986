apiVersion: podfit/v1
kind: Case
about: Of 5 CPUs, a terminating pod holds 1 and the daemons 2, of which 1 has arrived; a finished pod holds none.
rules: [P39]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
expect:
  newNodes: [{pods: [default/web-2]}]
  existingNodes: [{name: old, pods: [default/web-0, default/web-1]}]
---
apiVersion: v1
kind: Node
metadata: {name: old}
status: {capacity: {cpu: 5, memory: 8Gi, pods: 10}}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: arrived}
spec:
  selector: {matchLabels: {app: arrived}}
  template: {metadata: {labels: {app: arrived}}, spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}}
---
apiVersion: apps/v1
kind: DaemonSet
metadata: {name: due}
spec:
  selector: {matchLabels: {app: due}}
  template: {metadata: {labels: {app: due}}, spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}}
---
apiVersion: v1
kind: Pod
metadata:
  name: arrived-x
  ownerReferences: [{apiVersion: apps/v1, kind: DaemonSet, name: arrived, controller: true}]
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}], nodeName: old}
---
apiVersion: v1
kind: Pod
metadata: {name: leaving, deletionTimestamp: "2026-01-01T00:00:00Z"}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}], nodeName: old}
---
apiVersion: v1
kind: Pod
metadata: {name: done}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}], nodeName: old}
status: {phase: Succeeded}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 3
  selector: {matchLabels: {app: web}}
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}}
