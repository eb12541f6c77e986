apiVersion: podfit/v1
kind: Case
about: The namespace of -n reaches workloads and their HPAs alike.
rules: [U2]
args: [plan, -f, _types.yaml, -n, shop]
expect: {newNodes: [{pods: [shop/web-0, shop/web-1]}]}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: web}
spec:
  template:
    metadata: {labels: {app: web}}
    spec:
      containers: [{name: main, resources: {requests: {cpu: 1}}}]
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata: {name: web}
spec: {scaleTargetRef: {kind: Deployment, name: web}, minReplicas: 2, maxReplicas: 9}
