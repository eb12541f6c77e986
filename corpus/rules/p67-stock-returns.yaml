apiVersion: podfit/v1
kind: Case
about: A node holds every reservation that it might use, and gives one back when it is narrowed.
rules: [P67, P68]
args: [plan, --literal, -f, _pool.yaml, --rounds, "1"]
expect:
  newNodes:
  - {pods: [default/a, default/c], launch: {reservationId: r-2}}
  - requirements:
    - {key: karpenter.sh/capacity-type, operator: In, values: [reserved]}
    - {key: karpenter.sh/nodepool, operator: In, values: [default]}
    - {key: karpenter.sh/reservation-id, operator: In, values: [r-1]}
    pods: [default/b]
---
apiVersion: podfit/v1
kind: InstanceType
metadata: {name: only}
spec:
  capacity: {cpu: 4, memory: 8Gi, pods: 10}
  offerings:
  - {zone: a, capacityType: reserved, price: 0, reservationId: r-1, reservationCapacity: 1}
  - {zone: b, capacityType: reserved, price: 0, reservationId: r-2, reservationCapacity: 1}
  - {zone: a, capacityType: on-demand, price: 0.1}
---
apiVersion: v1
kind: Pod
metadata: {name: a}
spec: {containers: [{name: app, resources: {requests: {cpu: "3"}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: b}
spec: {containers: [{name: app, resources: {requests: {cpu: "2"}}}]}
---
apiVersion: v1
kind: Pod
metadata: {name: c}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}], nodeSelector: {topology.kubernetes.io/zone: b}}
