# The two ends of a ladder of 400 types. A limit is charged at the largest type that a node might become.
apiVersion: podfit/v1
kind: InstanceType
metadata: {name: small}
spec:
  capacity: {cpu: 1, memory: 2Gi, pods: 10}
  offerings: [{zone: a, capacityType: on-demand, price: 0.3}]
---
apiVersion: podfit/v1
kind: InstanceType
metadata: {name: huge}
spec:
  capacity: {cpu: 400, memory: 800Gi, pods: 4000}
  offerings: [{zone: a, capacityType: on-demand, price: 120}]
