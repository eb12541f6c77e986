apiVersion: podfit/v1
kind: Case
about: A workload's own count stands below its HPA's minimum, with a warning.
args: [plan, -f, _types.yaml]
expect: {summary: {pods: 1}}
stderr: would raise Deployment default/web to 20 replicas
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  replicas: 1
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: main, resources: {requests: {cpu: 1}}}]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web}
spec: {scaleTargetRef: {kind: Deployment, name: web}, minReplicas: 20, maxReplicas: 80}
