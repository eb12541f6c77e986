apiVersion: podfit/v1
kind: InstanceType
metadata: {name: small}
spec:
  capacity: {cpu: 2, memory: 8Gi, pods: 20}
  offerings:
  - {zone: a, capacityType: on-demand, price: 0.1}
  - {zone: b, capacityType: on-demand, price: 0.1}
---
apiVersion: podfit/v1
kind: InstanceType
metadata: {name: large}
spec:
  capacity: {cpu: 8, memory: 32Gi, pods: 20}
  offerings:
  - {zone: a, capacityType: on-demand, price: 0.4}
  - {zone: b, capacityType: on-demand, price: 0.4}
