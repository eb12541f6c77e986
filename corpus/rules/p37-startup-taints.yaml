apiVersion: podfit/v1
kind: Case
about: Startup taints are disregarded only until the node is initialised.
rules: [P37]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
expect:
  newNodes: []
  existingNodes: [{name: starting, pods: [default/web]}]
---
apiVersion: v1
kind: Node
metadata:
  name: ready
  labels:
    karpenter.sh/nodepool: default
    node.kubernetes.io/instance-type: small
    karpenter.sh/registered: "true"
    karpenter.sh/initialized: "true"
spec: {providerID: id-1, taints: [{key: booting, effect: NoSchedule}]}
status: {capacity: {cpu: 4, memory: 8Gi, pods: 10}}
---
apiVersion: karpenter.sh/v1
kind: NodeClaim
metadata: {name: ready-claim}
spec: {startupTaints: [{key: booting, effect: NoSchedule}]}
status: {providerID: id-1, capacity: {cpu: 4, memory: 8Gi, pods: 10}, allocatable: {cpu: 4, memory: 8Gi, pods: 10}}
---
apiVersion: v1
kind: Node
metadata:
  name: starting
  labels: {karpenter.sh/nodepool: default, node.kubernetes.io/instance-type: small, karpenter.sh/registered: "true"}
spec:
  providerID: id-2
  taints:
  - {key: booting, effect: NoSchedule}
  - {key: node.kubernetes.io/not-ready, effect: NoExecute}
  - {key: readiness.k8s.io/network, effect: NoSchedule}
status: {capacity: {cpu: 4, memory: 8Gi, pods: 10}}
---
apiVersion: karpenter.sh/v1
kind: NodeClaim
metadata: {name: starting-claim}
spec: {startupTaints: [{key: booting, effect: NoSchedule}]}
status: {providerID: id-2, capacity: {cpu: 4, memory: 8Gi, pods: 10}, allocatable: {cpu: 4, memory: 8Gi, pods: 10}}
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}
