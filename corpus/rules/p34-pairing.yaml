apiVersion: podfit/v1
kind: Case
about: A Node and its NodeClaim are one machine, and a NodeClaim or a pool's Node without a provider id is none.
rules: [P34]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
expect:
  newNodes: [{pods: [default/web-1]}]
  existingNodes: [{name: paired, pods: [default/web-0]}]
---
apiVersion: v1
kind: Node
metadata:
  name: paired
  labels:
    karpenter.sh/nodepool: default
    node.kubernetes.io/instance-type: small
    karpenter.sh/registered: "true"
    karpenter.sh/initialized: "true"
spec: {providerID: id-1}
status: {capacity: {cpu: 1, memory: 8Gi, pods: 10}}
---
apiVersion: karpenter.sh/v1
kind: NodeClaim
metadata: {name: its-claim}
status: {providerID: id-1, capacity: {cpu: 1, memory: 8Gi, pods: 10}, allocatable: {cpu: 1, memory: 8Gi, pods: 10}}
---
apiVersion: karpenter.sh/v1
kind: NodeClaim
metadata: {name: unlaunched}
status: {capacity: {cpu: 4, memory: 8Gi, pods: 10}, allocatable: {cpu: 4, memory: 8Gi, pods: 10}}
---
apiVersion: v1
kind: Node
metadata: {name: unidentified, labels: {karpenter.sh/nodepool: default, node.kubernetes.io/instance-type: small}}
status: {capacity: {cpu: 4, memory: 8Gi, pods: 10}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 2
  selector: {matchLabels: {app: web}}
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}}
