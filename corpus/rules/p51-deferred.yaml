apiVersion: podfit/v1
kind: Case
about: When its reservation is taken, a pod waits rather than try the next pool.
rules: [P51, P66, P67]
args: [plan, --literal, --rounds, "1"]
status: 1
expect:
  newNodes: [{nodePool: first, pods: [default/web-0]}]
  unscheduled: [{pod: default/web-1, reason: ReservationsExhausted}]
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
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: first}
spec: {weight: 9, template: {spec: {requirements: []}}}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: second}
spec: {template: {spec: {requirements: [{key: karpenter.sh/capacity-type, operator: In, values: [on-demand]}]}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 2
  selector: {matchLabels: {app: web}}
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app, resources: {requests: {cpu: "2"}}}]}}
