resources: [web.yaml]
replicas: [{name: web, count: 50}]
