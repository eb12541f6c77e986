apiVersion: podfit/v1
kind: Case
about: Of two Nodes with one provider id, only the first by name is kept.
rules: [P78]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
expect:
  newNodes: [{pods: [default/web-1]}]
  existingNodes: [{name: a, pods: [default/web-0]}]
---
apiVersion: v1
kind: Node
metadata: {name: b}
spec: {providerID: id-1}
status: {capacity: {cpu: 1, memory: 8Gi, pods: 10}}
---
apiVersion: v1
kind: Node
metadata: {name: a}
spec: {providerID: id-1}
status: {capacity: {cpu: 1, memory: 8Gi, pods: 10}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 2
  selector: {matchLabels: {app: web}}
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}}
