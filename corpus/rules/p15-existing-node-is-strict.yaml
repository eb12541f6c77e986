apiVersion: podfit/v1
kind: Case
about: An existing node that lacks a label suits a pod that excludes a value, but not one that needs a value.
rules: [P15, P48]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
expect:
  newNodes: [{pods: [default/needs]}]
  existingNodes: [{name: old, pods: [default/excludes]}]
---
apiVersion: v1
kind: Node
metadata: {name: old}
status: {capacity: {cpu: 4, memory: 8Gi, pods: 10}}
---
apiVersion: v1
kind: Pod
metadata: {name: excludes}
spec:
  containers: [{name: app, resources: {requests: {cpu: "1"}}}]
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms:
        - {matchExpressions: [{key: topology.kubernetes.io/region, operator: NotIn, values: [north]}]}
---
apiVersion: v1
kind: Pod
metadata: {name: needs}
spec:
  containers: [{name: app, resources: {requests: {cpu: "1"}}}]
  nodeSelector: {topology.kubernetes.io/region: north}
