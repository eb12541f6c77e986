apiVersion: podfit/v1
kind: Case
about: At one price spot goes before on-demand, then the first zone; a last-resort type is passed over.
rules: [Rounds]
args: [plan, --literal, -f, _pool.yaml]
expect:
  newNodes:
  - {pods: [default/web], instanceTypes: [metal, plain], launch: {instanceType: plain, zone: b, capacityType: spot}}
---
apiVersion: podfit/v1
kind: InstanceType
metadata: {name: metal}
spec:
  capacity: {cpu: 2, memory: 8Gi, pods: 10}
  lastResort: true
  offerings: [{zone: a, capacityType: on-demand, price: 0.01}]
---
apiVersion: podfit/v1
kind: InstanceType
metadata: {name: plain}
spec:
  capacity: {cpu: 2, memory: 8Gi, pods: 10}
  offerings:
  - {zone: a, capacityType: on-demand, price: 0.1}
  - {zone: c, capacityType: spot, price: 0.1}
  - {zone: b, capacityType: spot, price: 0.1}
---
apiVersion: v1
kind: Pod
metadata: {name: web}
spec: {containers: [{name: app, resources: {requests: {cpu: "1"}}}]}
