# Two instance types, each on demand in the zones a, b and c.
apiVersion: podfit/v1
kind: InstanceType
metadata: {name: small, labels: {example.com/cpus: "2"}}
spec:
  capacity: {cpu: 2, memory: 4Gi, pods: 10}
  offerings:
  - {zone: a, capacityType: on-demand, price: 0.1}
  - {zone: b, capacityType: on-demand, price: 0.1}
  - {zone: c, capacityType: on-demand, price: 0.1}
---
apiVersion: podfit/v1
kind: InstanceType
metadata: {name: large, labels: {example.com/cpus: "8"}}
spec:
  capacity: {cpu: 8, memory: 16Gi, pods: 20}
  offerings:
  - {zone: a, capacityType: on-demand, price: 0.4}
  - {zone: b, capacityType: on-demand, price: 0.4}
  - {zone: c, capacityType: on-demand, price: 0.4}
