apiVersion: podfit/v1
kind: Case
about: A DaemonSet whose nodeName is that of a node group has a pod on its template (E6, K6), for check as well.
args: [estimate, "--literal"]
expect:
  apiVersion: podfit/v1
  kind: Estimate
  chosen: g0
  pending: 1
  settings:
    literal: true
    namespace: default
    prefilter: true
    maxNodesPerScaleup: 1000
    maxNodesTotal: 0
    expanders: [least-waste]
  nodeGroups:
    - name: g0
      nodeCount: 1
      addedNodes: 1
      scheduled: 1
      limited: false
      nodes:
        - name: g0-e-0
          pods: [default/pod2]
          order: [0]
      additions: [0]
      unscheduled: []
  existingNodes: []
  assumptions: []
---
apiVersion: podfit/v1
kind: NodeGroup
metadata:
  name: g0
spec:
  size: 0
  template:
    metadata: {}
    spec: {}
    status:
      capacity: {pods: "111"}
---
apiVersion: v1
kind: Node
metadata:
  name: n1
  labels: {kubernetes.io/hostname: n1}
spec:
  providerID: id/n0
status:
  conditions:
    - {type: Ready, status: "True"}
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: d1
  namespace: default
spec:
  selector: {}
  template:
    metadata: {}
    spec:
      nodeName: g0
      containers:
        - name: main
---
apiVersion: v1
kind: Pod
metadata:
  name: pod2
  namespace: default
spec:
  containers:
    - name: main
  affinity:
    podAffinity:
      requiredDuringSchedulingIgnoredDuringExecution:
        - topologyKey: kubernetes.io/hostname
          labelSelector: {}
---
apiVersion: v1
kind: Pod
metadata:
  name: w4
  namespace: default
spec:
  nodeName: n1
  containers:
    - name: main
