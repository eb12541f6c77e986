apiVersion: podfit/v1
kind: Case
about: A node that leaves a custom topology key undefined is no use, so the pod goes to the pool that defines it.
rules: [P59]
args: [plan, --literal, -f, _types.yaml]
expect:
  newNodes: [{nodePool: racked, pods: [default/web]}]
  existingNodes: []
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: plain}
spec: {weight: 9, template: {spec: {requirements: []}}}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: racked}
spec: {template: {spec: {requirements: [{key: rack, operator: In, values: [r1, r2]}]}}}
---
apiVersion: v1
kind: Node
metadata: {name: old}
status: {capacity: {cpu: 4, memory: 8Gi, pods: 10}}
---
apiVersion: v1
kind: Pod
metadata: {name: web, labels: {app: web}}
spec:
  containers: [{name: app, resources: {requests: {cpu: "1"}}}]
  topologySpreadConstraints:
  - {topologyKey: rack, labelSelector: {matchLabels: {app: web}}, maxSkew: 1, whenUnsatisfiable: DoNotSchedule}
