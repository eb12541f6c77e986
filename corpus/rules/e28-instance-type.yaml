apiVersion: podfit/v1
kind: Case
about: A group named by instance type has the type's allocatable and labels, under its own.
rules: [E28]
args: [estimate, --literal]
expect:
  nodeGroups:
  - {nodes: [{name: workers-e-0, pods: [default/web-0]}, {name: workers-e-1, pods: [default/web-1]}], unscheduled: []}
---
apiVersion: podfit/v1
kind: InstanceType
metadata: {name: small, labels: {disk: hdd, chip: x}}
spec:
  capacity: {cpu: 2, memory: 8Gi, pods: 10}
  overhead: {cpu: 500m}
  offerings: [{zone: a, capacityType: on-demand, price: 0.1}]
---
apiVersion: podfit/v1
kind: NodeGroup
metadata: {name: workers}
spec: {instanceType: small, zone: b, labels: {disk: ssd}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 2
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, resources: {requests: {cpu: "1"}}}]
      nodeSelector: {disk: ssd, chip: x, topology.kubernetes.io/zone: b, node.kubernetes.io/instance-type: small}
