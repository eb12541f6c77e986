apiVersion: podfit/v1
kind: Case
about: A starting Node that reports no CPU yet has that of its NodeClaim.
rules: [P38]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
expect:
  newNodes: [{pods: [default/web-2]}]
  existingNodes: [{name: starting, pods: [default/web-0, default/web-1]}]
---
apiVersion: v1
kind: Node
metadata:
  name: starting
  labels: {karpenter.sh/nodepool: default, node.kubernetes.io/instance-type: small, karpenter.sh/registered: "true"}
spec: {providerID: id-1}
status: {capacity: {cpu: 0, memory: 8Gi, pods: 10}}
---
apiVersion: karpenter.sh/v1
kind: NodeClaim
metadata: {name: its-claim}
status: {providerID: id-1, capacity: {cpu: 2, memory: 8Gi, pods: 10}, allocatable: {cpu: 2, memory: 8Gi, pods: 10}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 3
  selector: {matchLabels: {app: web}}
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}}
