apiVersion: podfit/v1
kind: Case
about: A reserved node still lists an on-demand type (P68), also when an ignored pod has a zone rule.
args: [plan, --literal]
status: 1
expect: {newNodes: [{instanceTypes: [t0, t2]}]}
---
apiVersion: podfit/v1
kind: InstanceType
metadata:
  name: t2
spec:
  capacity: {pods: "2500m"}
  offerings:
    - {zone: z1, capacityType: on-demand, price: 1}
---
apiVersion: podfit/v1
kind: InstanceType
metadata:
  name: t0
spec:
  capacity: {pods: "10"}
  offerings:
    - {zone: z0, capacityType: reserved, price: 0.0625, reservationId: r0, reservationCapacity: 2}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata:
  name: p0
spec:
  template:
    spec: {}
---
apiVersion: v1
kind: Pod
metadata:
  name: pod3
  namespace: default
spec:
  containers:
    - name: main
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: w2
  namespace: default
spec:
  replicas: 1
  selector: {}
  template:
    metadata: {}
    spec:
      containers:
        - name: main
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: topology.kubernetes.io/zone
              labelSelector: {}
      volumes:
        - {name: v1, persistentVolumeClaim: {claimName: c2}}
