apiVersion: podfit/v1
kind: Case
about: A preference for separate hosts turns one node into four; a single replica costs nothing.
args: [lint, --literal, -f, ../rules/_types.yaml, -f, ../rules/_pool.yaml]
status: 1
expect:
  findings: [{code: SoftHostRuleCostsNodes, object: Deployment/default/web}]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 4
  selector: {matchLabels: {app: web}}
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: app, resources: {requests: {cpu: 100m}}}]
      topologySpreadConstraints:
      - topologyKey: kubernetes.io/hostname
        labelSelector: {matchLabels: {app: web}}
        maxSkew: 1
        whenUnsatisfiable: ScheduleAnyway
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: solo}
spec:
  replicas: 1
  selector: {matchLabels: {app: solo}}
  template:
    metadata: {labels: {app: solo}}
    spec:
      containers: [{name: app, resources: {requests: {cpu: 100m}}}]
      affinity:
        podAntiAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 1
            podAffinityTerm: {topologyKey: kubernetes.io/hostname, labelSelector: {matchLabels: {app: solo}}}
