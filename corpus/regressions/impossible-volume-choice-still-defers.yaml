apiVersion: podfit/v1
kind: Case
about: >-
  A pod waits for a reservation that another node holds, and tries no lighter pool. That its volumes also offer a
  contradictory choice of zones changes nothing.
rules: [P42, P67]
args: [plan, --literal, --rounds, "1"]
status: 1
expect:
  unscheduled:
  - {pod: default/second, reason: ReservationsExhausted}
---
apiVersion: podfit/v1
kind: InstanceType
metadata: {name: only}
spec:
  capacity: {cpu: 4, memory: 8Gi, pods: 10}
  offerings:
  - {zone: a, capacityType: reserved, price: 0, reservationId: r-1, reservationCapacity: 1}
  - {zone: a, capacityType: on-demand, price: 0.1}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: heavy}
spec: {weight: 10, template: {spec: {}}}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: light}
spec: {template: {spec: {requirements: [{key: karpenter.sh/capacity-type, operator: In, values: [on-demand]}]}}}
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: either}
provisioner: disk
volumeBindingMode: WaitForFirstConsumer
allowedTopologies:
- matchLabelExpressions: [{key: topology.kubernetes.io/zone, values: [a]}]
- matchLabelExpressions: [{key: topology.kubernetes.io/zone, values: [b]}]
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata: {name: in-a}
provisioner: disk
volumeBindingMode: WaitForFirstConsumer
allowedTopologies:
- matchLabelExpressions: [{key: topology.kubernetes.io/zone, values: [a]}]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: either}
spec: {storageClassName: either}
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: {name: in-a}
spec: {storageClassName: in-a}
---
apiVersion: v1
kind: Pod
metadata: {name: first}
spec: {containers: [{name: app, resources: {requests: {cpu: "3"}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: second}
spec:
  containers: [{name: app, resources: {requests: {cpu: "2"}}}]
  volumes:
  - {name: one, persistentVolumeClaim: {claimName: either}}
  - {name: two, persistentVolumeClaim: {claimName: in-a}}
