apiVersion: podfit/v1
kind: Case
about: A reservation has the smallest count that any offering gives it.
rules: [P66]
args: [plan, --literal, -f, _pool.yaml, --rounds, "1"]
status: 1
expect:
  newNodes: [{pods: [default/web-0]}]
  unscheduled: [{pod: default/web-1, reason: ReservationsExhausted}]
---
apiVersion: podfit/v1
kind: InstanceType
metadata: {name: only}
spec:
  capacity: {cpu: 2, memory: 8Gi, pods: 10}
  offerings:
  - {zone: a, capacityType: reserved, price: 0, reservationId: r-1, reservationCapacity: 5}
  - {zone: b, capacityType: reserved, price: 0, reservationId: r-1, reservationCapacity: 1, available: false}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 2
  selector: {matchLabels: {app: web}}
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, resources: {requests: {cpu: "2"}}}]}}
