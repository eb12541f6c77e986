apiVersion: podfit/v1
kind: Case
about: Spread picks the first zone, whose only type is too small, and tries no other.
rules: [P59, P73]
args: [plan, --literal, -f, _pool.yaml]
status: 1
expect:
  newNodes: []
  unscheduled: [{pod: default/web, reason: NoInstanceTypeFits}]
---
apiVersion: podfit/v1
kind: InstanceType
metadata: {name: tiny}
spec: {capacity: {cpu: 1, memory: 8Gi, pods: 10}, offerings: [{zone: a, capacityType: on-demand, price: 0.1}]}
---
apiVersion: podfit/v1
kind: InstanceType
metadata: {name: roomy}
spec: {capacity: {cpu: 4, memory: 8Gi, pods: 10}, offerings: [{zone: b, capacityType: on-demand, price: 0.1}]}
---
apiVersion: v1
kind: Pod
metadata: {name: web, labels: {app: web}}
spec:
  containers: [{name: app, resources: {requests: {cpu: "2"}}}]
  topologySpreadConstraints:
  - topologyKey: topology.kubernetes.io/zone
    labelSelector: {matchLabels: {app: web}}
    maxSkew: 1
    whenUnsatisfiable: DoNotSchedule
