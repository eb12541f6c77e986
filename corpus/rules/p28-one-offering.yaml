apiVersion: podfit/v1
kind: Case
about: One available offering must have both the zone and the capacity type.
rules: [P26, P28]
args: [plan, --literal, -f, _pool.yaml]
status: 1
expect:
  newNodes: [{pods: [default/spot-in-a]}]
  unscheduled: [{pod: default/spot-in-b, reason: NoInstanceTypeFits}]
---
apiVersion: podfit/v1
kind: InstanceType
metadata: {name: only}
spec:
  capacity: {cpu: 4, memory: 8Gi, pods: 10}
  offerings:
  - {zone: a, capacityType: spot, price: 0.1}
  - {zone: b, capacityType: on-demand, price: 0.2}
  - {zone: b, capacityType: spot, price: 0.1, available: false}
---
apiVersion: v1
kind: Pod
metadata: {name: spot-in-a}
spec:
  containers: [{name: app, resources: {requests: {cpu: "1"}}}]
  nodeSelector: {topology.kubernetes.io/zone: a, karpenter.sh/capacity-type: spot}
---
apiVersion: v1
kind: Pod
metadata: {name: spot-in-b}
spec:
  containers: [{name: app, resources: {requests: {cpu: "1"}}}]
  nodeSelector: {topology.kubernetes.io/zone: b, karpenter.sh/capacity-type: spot}
