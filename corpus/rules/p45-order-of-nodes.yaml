apiVersion: podfit/v1
kind: Case
about: Initialised nodes go by name, then uninitialised ones, then open nodes, and only then a new one.
rules: [P45]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
expect:
  newNodes: [{pods: [default/web-3, default/web-4]}]
  existingNodes:
  - {name: a, pods: [default/web-2]}
  - {name: b, pods: [default/web-0]}
  - {name: c, pods: [default/web-1]}
---
apiVersion: v1
kind: Node
metadata: {name: c}
status: {capacity: {cpu: 1, memory: 8Gi, pods: 10}}
---
apiVersion: v1
kind: Node
metadata: {name: b}
status: {capacity: {cpu: 1, memory: 8Gi, pods: 10}}
---
apiVersion: karpenter.sh/v1
kind: NodeClaim
metadata: {name: a}
status: {providerID: id-1, capacity: {cpu: 1, memory: 8Gi, pods: 10}, allocatable: {cpu: 1, memory: 8Gi, pods: 10}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 5
  selector: {matchLabels: {app: web}}
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}}
