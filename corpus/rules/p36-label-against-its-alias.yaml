apiVersion: podfit/v1
kind: Case
about: A node whose zone labels differ suits no pod that mentions the zone, not even by NotIn.
rules: [P9, P36]
args: [plan, --literal, -f, _types.yaml, -f, _pool.yaml]
expect:
  existingNodes: [{name: sound, pods: [default/in-a, default/not-in-c]}]
---
apiVersion: v1
kind: Node
metadata: {name: confused, labels: {topology.kubernetes.io/zone: a, failure-domain.beta.kubernetes.io/zone: b}}
status: {capacity: {cpu: 4, memory: 8Gi, pods: 10}}
---
apiVersion: v1
kind: Node
metadata: {name: sound, labels: {topology.kubernetes.io/zone: a, failure-domain.beta.kubernetes.io/zone: a}}
status: {capacity: {cpu: 4, memory: 8Gi, pods: 10}}
---
apiVersion: v1
kind: Pod
metadata: {name: in-a}
spec: {containers: [{name: app}], nodeSelector: {topology.kubernetes.io/zone: a}}
---
apiVersion: v1
kind: Pod
metadata: {name: not-in-c}
spec:
  containers: [{name: app}]
  affinity:
    nodeAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        nodeSelectorTerms: [{matchExpressions: [{key: topology.kubernetes.io/zone, operator: NotIn, values: [c]}]}]
