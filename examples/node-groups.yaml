# Node groups for `podfit estimate`: two by instance type, and one from a template of its own.
apiVersion: podfit/v1
kind: NodeGroup
metadata: {name: general}
spec: {instanceType: m5.xlarge, zone: us-east-1a, maxSize: 20}
---
apiVersion: podfit/v1
kind: NodeGroup
metadata: {name: memory}
spec: {instanceType: r5.2xlarge, zone: us-east-1a, maxSize: 2}
---
apiVersion: podfit/v1
kind: NodeGroup
metadata: {name: rack}
spec:
  price: 0.9
  template:
    metadata: {labels: {topology.kubernetes.io/zone: basement}}
    status: {capacity: {cpu: 24, memory: 96Gi, pods: 110}}
