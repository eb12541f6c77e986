apiVersion: podfit/v1
kind: Case
about: New nodes skip the names of Nodes and NodeClaims.
rules: [Rounds]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
expect:
  newNodes: [{name: default-1, pods: [default/web-0]}, {name: default-3, pods: [default/web-1]}]
---
apiVersion: v1
kind: Node
metadata: {name: default-0}
status: {capacity: {cpu: 0, memory: 8Gi, pods: 10}}
---
apiVersion: karpenter.sh/v1
kind: NodeClaim
metadata: {name: default-2}
status: {capacity: {cpu: 4, memory: 8Gi, pods: 10}, allocatable: {cpu: 4, memory: 8Gi, pods: 10}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 2
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}, ports: [{containerPort: 80, hostPort: 80}]}]}
