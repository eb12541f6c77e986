apiVersion: podfit/v1
kind: Case
about: A daemon's anti-affinity on a key that only some offerings carry rules out no type, and check accepts the plan.
args: [plan, --literal]
expect: {newNodes: [{instanceTypes: [t0, t3]}]}
---
apiVersion: podfit/v1
kind: InstanceType
metadata:
  name: t0
spec:
  capacity: {pods: "10"}
  offerings:
    - {zone: z0, capacityType: on-demand, price: 0.1}
---
apiVersion: podfit/v1
kind: InstanceType
metadata:
  name: t3
spec:
  capacity: {pods: "2"}
  offerings:
    - {zone: z0, capacityType: on-demand, price: 0.25, labels: {example.com/zone-id: far}}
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
  name: d0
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
apiVersion: v1
kind: Pod
metadata:
  name: pod1
  namespace: default
spec:
  containers:
    - name: main
