apiVersion: podfit/v1
kind: Case
about: >-
  Limits with slack, a tainted pool, spread over its own pods and anti-affinity to another workload are all fine.
args: [lint, --literal, -f, ../rules/_types.yaml]
expect:
  findings: []
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: default}
spec: {limits: {cpu: 100, memory: 1000Gi}, template: {spec: {requirements: []}}}
---
apiVersion: karpenter.sh/v1
kind: NodePool
metadata: {name: fenced}
spec: {weight: 9, template: {spec: {requirements: [], taints: [{key: x, effect: NoSchedule}]}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 3
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, resources: {requests: {cpu: "1"}}}]
      topologySpreadConstraints:
      - topologyKey: topology.kubernetes.io/zone
        labelSelector: {matchLabels: {app: web}}
        maxSkew: 1
        whenUnsatisfiable: DoNotSchedule
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: batch}
spec:
  replicas: 1
  selector: {matchLabels: {app: batch}}
  template:
    metadata: {labels: {app: batch}}
    spec:
      containers: [{name: app, resources: {requests: {cpu: "1"}}}]
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: web}}}
