apiVersion: podfit/v1
kind: Case
about: A daemon's anti-affinity on a key that only the launch carries does not make the launch invalid.
args: [plan, --literal]
expect: {newNodes: [{launch: {instanceType: t2}}]}
---
apiVersion: podfit/v1
kind: InstanceType
metadata:
  name: t2
spec:
  capacity: {pods: "6"}
  offerings:
    - {zone: z1, capacityType: on-demand, price: 0.125, labels: {example.com/zone-id: "1"}}
---
apiVersion: podfit/v1
kind: InstanceType
metadata:
  name: t0
spec:
  capacity: {pods: "11"}
  offerings:
    - {zone: z0, capacityType: on-demand, price: 0.5}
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
kind: DaemonSet
metadata:
  name: d2
  namespace: default
spec:
  selector: {}
  template:
    metadata: {}
    spec:
      containers:
        - name: main
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
            - topologyKey: example.com/zone-id
              labelSelector: {}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: w1
  namespace: default
spec:
  replicas: 1
  selector: {}
  template:
    metadata: {}
    spec:
      containers:
        - name: main
