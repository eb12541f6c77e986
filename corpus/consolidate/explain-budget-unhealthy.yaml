apiVersion: podfit/v1
kind: Case
about: A budget that is too strict and has an unhealthy pod needs both mended.
rules: [C8]
args: [explain, Node/old, -f, _types.yaml]
expect:
  node:
    fix:
      edits:
      - let PodDisruptionBudget/default/web allow one eviction at a time
      - get all the pods of PodDisruptionBudget/default/web running and Ready
      removesNode: true
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: main}
spec:
  template: {spec: {requirements: [{key: karpenter.sh/capacity-type, operator: In, values: [on-demand]}]}}
---
apiVersion: v1
kind: Node
metadata:
  name: old
  labels: {karpenter.sh/nodepool: main, karpenter.sh/capacity-type: on-demand, topology.kubernetes.io/zone: a, node.kubernetes.io/instance-type: large}
spec: {providerID: "own://old"}
status: {capacity: {cpu: 8, pods: 10}}
---
apiVersion: v1
kind: Pod
metadata: {name: web-a, labels: {app: web}}
spec: {nodeName: old, containers: [{name: c, resources: {requests: {cpu: 500m}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: web-b, labels: {app: web}}
spec: {nodeName: old, containers: [{name: c, resources: {requests: {cpu: 500m}}}]}
status: {conditions: [{type: Ready, status: "False"}]}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata: {name: web}
spec: {minAvailable: 2, selector: {matchLabels: {app: web}}}
status: {disruptionsAllowed: 0, expectedPods: 2}
