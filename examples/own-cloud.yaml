# A made-up cloud: three instance types, priced per hour, and a pool that may use them all.
#   podfit plan -f examples/shop/workloads.yaml -f examples/own-cloud.yaml
apiVersion: podfit/v1
kind: InstanceType
metadata:
  name: small
  labels: {kubernetes.io/arch: amd64, kubernetes.io/os: linux}
spec:
  capacity: {cpu: 2, memory: 8Gi, pods: 110}
  overhead: {cpu: 100m, memory: 768Mi}
  offerings:
  - {zone: east, capacityType: on-demand, price: 0.1}
  - {zone: north, capacityType: on-demand, price: 0.1}
  - {zone: west, capacityType: on-demand, price: 0.1}
---
apiVersion: podfit/v1
kind: InstanceType
metadata:
  name: medium
  labels: {kubernetes.io/arch: amd64, kubernetes.io/os: linux}
spec:
  capacity: {cpu: 4, memory: 16Gi, pods: 110}
  overhead: {cpu: 100m, memory: 768Mi}
  offerings:
  - {zone: east, capacityType: on-demand, price: 0.2}
  - {zone: north, capacityType: on-demand, price: 0.2}
  - {zone: west, capacityType: on-demand, price: 0.2}
---
apiVersion: podfit/v1
kind: InstanceType
metadata:
  name: large
  labels: {kubernetes.io/arch: amd64, kubernetes.io/os: linux}
spec:
  capacity: {cpu: 8, memory: 32Gi, pods: 110}
  overhead: {cpu: 100m, memory: 768Mi}
  offerings:
  - {zone: east, capacityType: on-demand, price: 0.4}
  - {zone: north, capacityType: on-demand, price: 0.4}
  - {zone: west, capacityType: on-demand, price: 0.4}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: any}
spec:
  template:
    spec:
      nodeClassRef: {group: example.com, kind: NodeClass, name: default}
      requirements: []
