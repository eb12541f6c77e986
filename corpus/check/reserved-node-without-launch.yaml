apiVersion: podfit/v1
kind: Case
about: Narrowing to a reservation (P68) can leave no type that serves, and check accepts the node without a launch.
args: [plan, --literal]
expect: {newNodes: [{instanceTypes: [t0], launch: null}]}
---
apiVersion: podfit/v1
kind: InstanceType
metadata:
  name: t0
spec:
  labelChoices:
    karpenter.sh/capacity-type: [spot]
  capacity: {pods: "6"}
  offerings:
    - {zone: z0, capacityType: reserved, price: 0.95, reservationId: r0, reservationCapacity: 1}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: p0
spec:
  template:
    spec: {}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: w0
  namespace: default
spec:
  replicas: 1
  selector: {}
  template:
    metadata: {}
    spec:
      containers:
        - name: main
