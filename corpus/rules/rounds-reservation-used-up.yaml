apiVersion: podfit/v1
kind: Case
about: Once a launch has used a reservation up, the next round falls back to on-demand.
rules: [Rounds, P67]
args: [plan, --literal, -f, _pool.yaml]
expect:
  newNodes:
  - {pods: [default/web-0], launch: {capacityType: reserved}}
  - {round: 2, pods: [default/web-1], launch: {capacityType: on-demand}}
---
apiVersion: podfit/v1
kind: InstanceType
metadata: {name: only}
spec:
  capacity: {cpu: 2, memory: 8Gi, pods: 10}
  offerings:
  - {zone: a, capacityType: reserved, price: 0, reservationId: r-1, reservationCapacity: 1}
  - {zone: a, capacityType: on-demand, price: 0.1}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 2
  selector: {matchLabels: {app: web}}
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, resources: {requests: {cpu: "2"}}}]}}
