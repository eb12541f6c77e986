apiVersion: podfit/v1
kind: Case
about: >-
  The node of c refuses web-0 because the node of a and b holds r-2. That one takes web-0, outgrows the type and gives
  r-2 back. So the node of c accepts web-1, although it refused an equal pod just before.
rules: [P67, P72]
args: [plan, --literal, -f, _pool.yaml, --rounds, "1"]
expect:
  newNodes:
  - {pods: [default/a, default/b, default/web-0], launch: {reservationId: r-3}}
  - {pods: [default/c, default/web-1], launch: {reservationId: r-2}}
---
apiVersion: podfit/v1
kind: InstanceType
metadata: {name: one}
spec:
  capacity: {pods: 1}
  offerings: [{zone: a, capacityType: reserved, price: 0, reservationId: r-1, reservationCapacity: 1}]
---
apiVersion: podfit/v1
kind: InstanceType
metadata: {name: two}
spec:
  capacity: {pods: 2}
  offerings: [{zone: a, capacityType: reserved, price: 0, reservationId: r-2, reservationCapacity: 1}]
---
apiVersion: podfit/v1
kind: InstanceType
metadata: {name: ten}
spec:
  capacity: {pods: 10}
  offerings: [{zone: a, capacityType: reserved, price: 0, reservationId: r-3, reservationCapacity: 1}]
---
apiVersion: v1
kind: Pod
metadata: {name: a}
spec: {containers: [{name: app, ports: [{containerPort: 80, hostPort: 80}]}]}
---
apiVersion: v1
kind: Pod
metadata: {name: b}
spec: {containers: [{name: app}]}
---
apiVersion: v1
kind: Pod
metadata: {name: c}
spec: {containers: [{name: app, ports: [{containerPort: 80, hostPort: 80}]}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 2
  selector: {matchLabels: {app: web}}
  template: {metadata: {labels: {app: web}}, spec: {containers: [{name: app}]}}
