apiVersion: podfit/v1
kind: Case
about: A node class's reservation is used first, as far as it goes.
rules: [U9]
args: [plan]
expect:
  newNodes:
  - launch: {capacityType: reserved, reservationId: cr-1, zone: us-east-1b}
  - launch: {capacityType: on-demand}
stderr: "one free instance in capacity reservation cr-1"
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
spec:
  template:
    spec:
      nodeClassRef: {group: karpenter.k8s.aws, kind: EC2NodeClass, name: default}
      requirements:
      - {key: node.kubernetes.io/instance-type, operator: In, values: [m5.large]}
      - {key: karpenter.sh/capacity-type, operator: In, values: [reserved, on-demand]}
---
apiVersion: karpenter.k8s.aws/v1
kind: EC2NodeClass
metadata: {name: default}
status:
  capacityReservations: [{id: cr-1, instanceType: m5.large, availabilityZone: us-east-1b}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 2
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: main, resources: {requests: {cpu: 1}}}]
